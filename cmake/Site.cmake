# A script that finishes the folder SITE: the sizes that the loading bar counts up to, and the
# licences of all that is in the program, from the folder NOTICES and the files in MORE.
file(SIZE "${SITE}/talus-threads.wasm" threads)
file(SIZE "${SITE}/talus-single.wasm" single)
file(SHA1 "${SITE}/talus-threads.wasm" build)
file(WRITE "${SITE}/build.json" "{\"build\": \"${build}\", \"threads\": ${threads}, \"single\": ${single}}\n")

file(GLOB notices "${NOTICES}/*")
string(REPLACE "|" ";" more "${MORE}")
file(WRITE "${SITE}/licences.txt" "")
foreach(notice IN LISTS more notices)
  if(EXISTS "${notice}")
    file(READ "${notice}" text)
    file(APPEND "${SITE}/licences.txt" "${text}\n--------\n\n")
  endif()
endforeach()
