foreach(name calls elements hosting limits)
  talus_add_test(script_${name} ${name}.c support.c LIBRARIES talus_script)
endforeach()
