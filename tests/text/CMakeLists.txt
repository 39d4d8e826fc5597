foreach(name file document pack scene)
  talus_add_test(text_${name} ${name}.c support.c)
endforeach()
