# sunaba_embed(TARGET FUNCTION FOLDER PATTERN...) compiles the folder's files into TARGET, where
# FUNCTION (see src/core/embedded.hpp) returns them. Run as a script, this file writes that source.

if(CMAKE_SCRIPT_MODE_FILE)
    set(entries "")
    foreach(name IN LISTS NAMES)
        file(READ "${FOLDER}/${name}" bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND entries "        EmbeddedFile{\"${name}\", \"${bytes}\"sv},\n")
    endforeach()
    file(WRITE "${OUTPUT}"
        "#include <array>\n#include \"core/embedded.hpp\"\n"
        "std::span<const sunaba::EmbeddedFile> sunaba::${FUNCTION}() {\n"
        "    using std::string_view_literals::operator\"\"sv;\n"
        "    static constexpr std::array files{\n${entries}    };\n    return files;\n}\n")
    return()
endif()

function(sunaba_embed target function folder)
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" ${patterns})
    list(FILTER names EXCLUDE REGEX "(^|/)\\.")
    list(TRANSFORM names PREPEND "${folder}/" OUTPUT_VARIABLE paths)
    set(output "${PROJECT_BINARY_DIR}/generated/${function}.cpp")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFOLDER=${folder}" "-DNAMES=${names}"
                "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${paths} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Generating ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
