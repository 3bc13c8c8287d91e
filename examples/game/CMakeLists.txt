# A small game on an installed Sunaba. examples/embed shows how to fetch Sunaba instead.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

if(NOT TARGET sunaba::sunaba)
    find_package(sunaba 0.1 REQUIRED)
endif()
find_package(glfw3 REQUIRED)
find_package(glm REQUIRED)
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE sunaba::sunaba glfw glm::glm OpenGL::GL)
