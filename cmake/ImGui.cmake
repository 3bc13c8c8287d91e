# sunaba_imgui is the system's ImGui, with its back ends for GLFW and OpenGL. Fedora and Arch have no package of
# it, so there it is fetched. FETCHCONTENT_SOURCE_DIR_IMGUI names a copy to use instead.

find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
if(IMGUI_INCLUDE_DIR AND NOT FETCHCONTENT_SOURCE_DIR_IMGUI)
    # Debian has a pkg-config file for it. Others have a CMake one, which asks for every back end's library.
    pkg_check_modules(imgui QUIET imgui)
    find_path(IMGUI_BACKENDS_DIR imgui_impl_glfw.h HINTS "${IMGUI_INCLUDE_DIR}" PATH_SUFFIXES backends REQUIRED)
    find_library(IMGUI_LIBRARY imgui REQUIRED)
    add_library(sunaba_imgui INTERFACE)
    target_include_directories(sunaba_imgui SYSTEM INTERFACE
        "${IMGUI_INCLUDE_DIR}" "${IMGUI_BACKENDS_DIR}" ${imgui_INCLUDE_DIRS})
    list(REMOVE_ITEM imgui_LIBRARIES imgui)
    target_link_libraries(sunaba_imgui INTERFACE "${IMGUI_LIBRARY}" ${imgui_LIBRARIES})
    return()
endif()

include(FetchContent)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui GIT_TAG v1.90.1 GIT_SHALLOW ON)
FetchContent_MakeAvailable(imgui)
set(imgui_sources imgui imgui_draw imgui_tables imgui_widgets
    backends/imgui_impl_glfw backends/imgui_impl_opengl3 misc/cpp/imgui_stdlib)
list(TRANSFORM imgui_sources REPLACE "(.+)" "${imgui_SOURCE_DIR}/\\1.cpp")
add_library(sunaba_imgui STATIC ${imgui_sources})
target_include_directories(sunaba_imgui SYSTEM PUBLIC
    "${imgui_SOURCE_DIR}" "${imgui_SOURCE_DIR}/backends" "${imgui_SOURCE_DIR}/misc/cpp")
target_compile_definitions(sunaba_imgui PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(sunaba_imgui PRIVATE glfw ${CMAKE_DL_LIBS})
