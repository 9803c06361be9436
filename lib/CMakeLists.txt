find_package(Boost 1.74 CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)

# Declares the library `target`, which users link as pursuit::`name`.
function(pursuit_library target name)
    add_library(${target})
    add_library(pursuit::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                          VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                               PRIVATE src)
    target_link_libraries(${target} PRIVATE fmt::fmt TBB::tbb $<BUILD_INTERFACE:FastFloat::fast_float>)
endfunction()

pursuit_library(pursuit pursuit)
target_link_libraries(pursuit PUBLIC Boost::headers)
foreach(part IN ITEMS base graph game engine arena proof prover questions questions/scores language stream search families)
    add_subdirectory(src/${part})
endforeach()

if(PURSUIT_WITH_NAUTY)
    include(cmake/nauty.cmake)
endif()

if(PURSUIT_BUILD_IO)
    pursuit_library(pursuit_io io)
    target_link_libraries(pursuit_io PUBLIC pursuit::pursuit)
    foreach(part IN ITEMS io stream/files store report)
        add_subdirectory(src/${part})
    endforeach()
endif()

if(PURSUIT_INSTALL)
    include(cmake/install.cmake)
endif()
