#pragma once

#include <string>

// Write misere::Game. The inner namespace only keeps the library's names apart from the engine's.
namespace misere {
namespace v1 {

// Of the library that is linked, such as "1.2.3".
std::string version();

}  // namespace v1
#ifndef MISERE_INSIDE_LIBRARY
using namespace v1;
#endif
}  // namespace misere
