# Adds a source to `target` whose function `function` gives the bytes of the file `input`.
# Assembler's .incbin would be quicker, but WebAssembly doesn't have it.
function(misere_embed target function input)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${input} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -DFUNCTION=${function}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# For the programs and for the page alike.
function(misere_embed_engine_files target)
  get_filename_component(engine ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../engine ABSOLUTE)
  misere_embed(${target} built_in_network_file ${engine}/nnue/default.nnue)
  misere_embed(${target} built_in_cost_network_file ${engine}/nnue/costs.nnue)
  misere_embed(${target} built_in_book_file ${engine}/book/default.book)
  misere_embed(${target} built_in_tree_file ${engine}/book/default.tree)
  misere_embed(${target} men_svg_file ${engine}/notation/men.svg)
  misere_embed(${target} worksheet_style ${engine}/exercises/worksheet.css)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()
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
