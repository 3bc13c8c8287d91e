# A program with its own window and GL loader, which has Sunaba in it.
cmake_minimum_required(VERSION 3.21)
project(embed LANGUAGES C CXX)

set(SUNABA_GIT "" CACHE STRING "A git URL to build Sunaba from; without one, an installed Sunaba is used")
set(SUNABA_TAG main CACHE STRING "Its branch, tag or commit")
if(SUNABA_GIT)
    include(FetchContent)
    FetchContent_Declare(sunaba GIT_REPOSITORY "${SUNABA_GIT}" GIT_TAG "${SUNABA_TAG}")
    FetchContent_MakeAvailable(sunaba)
elseif(NOT TARGET sunaba::sunaba)
    find_package(sunaba 0.1 REQUIRED)
endif()

find_package(glfw3 REQUIRED)
find_program(GLAD_PROGRAM glad REQUIRED)
add_custom_command(
    OUTPUT glad/src/gl.c glad/include/glad/gl.h
    COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --api gl:core=4.3 --extensions= --out-path glad c
    VERBATIM)

add_executable(embed main.cpp glad/src/gl.c)
target_include_directories(embed SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/glad/include")
target_compile_definitions(embed PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(embed PRIVATE sunaba::sunaba glfw)
