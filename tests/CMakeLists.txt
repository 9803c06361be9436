find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_package(hwy CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

# The tests take longer to compile than to run.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC pursuit::pursuit Boost::unit_test_framework fmt::fmt TBB::tbb)
target_include_directories(test_main PUBLIC . ../lib/src)
target_compile_definitions(test_main PUBLIC PURSUIT_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

add_custom_target(library_tests)

# pursuit_test(NAME LABEL library|apps SOURCES FILE... [LIBRARIES TARGET...]) builds and registers test_NAME.
function(pursuit_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" LABEL "SOURCES;LIBRARIES")
    add_executable(test_${name} ${test_SOURCES})
    target_link_libraries(test_${name} PRIVATE test_main ${test_LIBRARIES})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS ${test_LABEL})
    if(test_LABEL STREQUAL library)
        add_dependencies(library_tests test_${name})
    endif()
endfunction()

foreach(part IN ITEMS solver budget analysis arena invariants families io census search proof report)
    add_subdirectory(${part})
endforeach()
if(PURSUIT_BUILD_APPS)
    add_subdirectory(apps)
endif()
if(PURSUIT_BUILD_PYTHON)
    add_subdirectory(python)
endif()
