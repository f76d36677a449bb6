# A script that writes a C++ source whose function FUNCTION gives the bytes of the file INPUT.
# Assembler's .incbin would be quicker, but WebAssembly doesn't have it.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
file(WRITE ${OUTPUT} "#include <string_view>
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace misere {
std::string_view ${FUNCTION}() {
  static constexpr char kBytes[] = \"${escaped}\";
  return {kBytes, sizeof kBytes - 1};
}
}
")
