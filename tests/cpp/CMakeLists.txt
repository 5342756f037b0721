shrinklab_use_headers(doctest doctest.h)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(shrinklab_tests main.cpp ${test_sources})
target_link_libraries(shrinklab_tests PRIVATE shrinklab)
set_target_properties(shrinklab_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
