# Most of a file's compile time goes to templates that its neighbours use too, so each folder is compiled as one
# file. Names that are private to a source must therefore differ within a folder.
option(SUNABA_UNITY "Compile the sources of each folder together, which is faster from scratch" ON)

# sunaba_unify(TARGET) groups the target's sources. Those that include the parameter table get groups of their own,
# so that a new parameter leaves the others alone.
function(sunaba_unify target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SUNABA_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${source}")
        if(NOT path MATCHES "^(src/app/ui|src/app/window|src/[a-z]+|tests/(app|core|files|gpu|library|render|session|sim))/")
            continue()
        endif()
        string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" group)
        file(STRINGS "${source}" names_keys REGEX "^#include \"core/parameter_table.hpp")
        if(names_keys AND path MATCHES "^src")
            string(APPEND group _keys)
        endif()
        # The window system's headers define macros with everyday names, such as None and Status.
        file(STRINGS "${source}" has_macros REGEX "^#include <(X11|EGL|GLFW)/")
        if(NOT has_macros)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()
