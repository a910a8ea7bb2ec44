# libvantage for CMake projects, as the target vantage::vantage. The game and the tests need meson.
cmake_minimum_required(VERSION 3.21)

# The version is api.h's, and the soname's number is meson.build's.
file(READ include/vantage/api.h api)
string(REGEX MATCH "_MAJOR ([0-9]+)[^0-9]+([0-9]+)[^0-9]+([0-9]+)" found "${api}")
project(vantage VERSION ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3} LANGUAGES C)
file(STRINGS meson.build soversion REGEX "soversion: ")
string(REGEX MATCH "[0-9]+" soversion "${soversion}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  include/vantage/api.h meson.build sources.txt)

option(VANTAGE_SHARED "Build a shared library, not a static one" ${BUILD_SHARED_LIBS})
option(VANTAGE_INSTALL "Install the library, its headers and its package" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Only cglm's headers are used. FetchContent and add_subdirectory both set cglm_SOURCE_DIR.
if(cglm_SOURCE_DIR AND NOT VANTAGE_CGLM_INCLUDE_DIR)
  set(VANTAGE_CGLM_INCLUDE_DIR "${cglm_SOURCE_DIR}/include")
endif()
find_path(VANTAGE_CGLM_INCLUDE_DIR cglm/cglm.h DOC "The folder that holds cglm/cglm.h")
if(NOT EXISTS "${VANTAGE_CGLM_INCLUDE_DIR}/cglm/cglm.h")
  message(FATAL_ERROR "Vantage needs cglm's headers, and there is no "
    "${VANTAGE_CGLM_INCLUDE_DIR}/cglm/cglm.h. Install cglm, or add it to your project before "
    "Vantage, or set VANTAGE_CGLM_INCLUDE_DIR to the full path of its include folder.")
endif()

file(STRINGS sources.txt sources REGEX "^[^#]")
if(WIN32)
  list(APPEND sources ../platform/windows_library.c)
else()
  list(APPEND sources ../platform/posix_library.c)
endif()

if(VANTAGE_SHARED)
  add_library(vantage SHARED ${sources})
else()
  add_library(vantage STATIC ${sources})
endif()
add_library(vantage::vantage ALIAS vantage)

set_target_properties(vantage PROPERTIES
  C_STANDARD 11
  C_EXTENSIONS OFF
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD OFF # static names repeat from file to file
  DEFINE_SYMBOL VT_BUILDING_SHARED
  VERSION ${PROJECT_VERSION}
  SOVERSION ${soversion})

# BEFORE, so that a parent project's own "text/" or "math/" folder cannot hide the library's.
target_include_directories(vantage BEFORE
  PRIVATE ..
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(vantage SYSTEM PRIVATE "${VANTAGE_CGLM_INCLUDE_DIR}")

# Exact arithmetic whatever the parent's flags: the library tests for NaN, and a capture must
# replay the same under every compiler.
if(MSVC)
  target_compile_options(vantage PRIVATE /fp:precise /utf-8)
  target_compile_definitions(vantage PRIVATE _CRT_SECURE_NO_WARNINGS)
else()
  target_compile_options(vantage PRIVATE -ffp-contract=off -fno-fast-math -fno-math-errno)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_compile_options(vantage PRIVATE -fno-semantic-interposition -fno-plt)
endif()

if(NOT WIN32)
  target_compile_definitions(vantage PRIVATE _XOPEN_SOURCE=700)
  target_link_libraries(vantage PRIVATE m)
elseif(VANTAGE_SHARED)
  set_target_properties(vantage PROPERTIES PREFIX "") # vantage.dll, under MinGW too
  target_compile_definitions(vantage INTERFACE VT_USING_SHARED)
endif()

if(VANTAGE_INSTALL)
  include(GNUInstallDirs)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/vantage)
  configure_file(cmake/vantage-config-version.cmake.in vantage-config-version.cmake @ONLY)
  install(TARGETS vantage EXPORT vantage-config INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/vantage TYPE INCLUDE)
  install(EXPORT vantage-config NAMESPACE vantage:: DESTINATION ${package_folder})
  install(FILES ${PROJECT_BINARY_DIR}/vantage-config-version.cmake DESTINATION ${package_folder})
endif()
