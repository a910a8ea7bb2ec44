cmake_minimum_required(VERSION 3.21)
project(game CXX)

include(FetchContent)
FetchContent_Declare(cglm GIT_REPOSITORY ${CGLM_URL} GIT_TAG main SOURCE_SUBDIR include)
FetchContent_Declare(vantage GIT_REPOSITORY ${VANTAGE_URL} GIT_TAG ${VANTAGE_COMMIT}
  SOURCE_SUBDIR src/camera)
FetchContent_MakeAvailable(cglm vantage)

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE vantage::vantage)
