set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
link_libraries(shrinklab)

if(SHRINKLAB_FUZZ)
  target_compile_options(shrinklab PUBLIC -fsanitize=fuzzer-no-link)
  foreach(name call read_number)
    add_executable(fuzz_${name} ../fuzz/${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
  return()
endif()

shrinklab_use_headers(doctest doctest.h)
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(shrinklab_tests main.cpp ${test_sources})
add_executable(shrinklab_lines lines.cpp)
# Compiled here too, so that they keep up with the engine and the linter sees them.
add_library(unlinked OBJECT ../fuzz/call.cpp ../fuzz/read_number.cpp ../external/consumer/main.cpp)
