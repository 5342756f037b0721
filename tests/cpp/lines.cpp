// Answers one request for each line of standard input, to compare the native engine with the WebAssembly one.
#include <iostream>
#include <string>

#include "api/call.h"

int main() {
  for (std::string line; std::getline(std::cin, line);) std::cout << shrinklab::call(line) << '\n';
}
