cmake_minimum_required(VERSION 3.21)
project(game CXX)

find_package(vantage ${WANTED} REQUIRED)
find_package(vantage 1.0 REQUIRED) # again, as a second part of a project would

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE vantage::vantage)
