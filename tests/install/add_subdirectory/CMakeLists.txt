cmake_minimum_required(VERSION 3.21)
project(game CXX)

# Settings that games make for a whole project, and that the library must not inherit.
add_compile_options(-ffast-math)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_C_STANDARD 90)

add_subdirectory(vantage/src/camera)

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE vantage::vantage)
