cmake_minimum_required(VERSION 3.25)
project(Shrinklab VERSION 0.1.0 LANGUAGES CXX)

option(SHRINKLAB_TESTS "Build the native tests, with ASan and UBSan" OFF)
option(SHRINKLAB_FUZZ "With the tests, link the fuzzers to libFuzzer" OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_subdirectory(cpp)
if(SHRINKLAB_TESTS)
  add_subdirectory(tests/cpp)
endif()
