if(NOT PURSUIT_BUILD_IO)
    return()
endif()

pursuit_test(io LABEL library LIBRARIES pursuit::io PkgConfig::libarchive SOURCES
    compression.cpp documents.cpp drawings.cpp edge_rules.cpp grid_maps.cpp numbered.cpp streams.cpp tables.cpp
    writing.cpp)

# The first Python on the path is often not the one that has NetworkX.
find_program(first_python python3)
foreach(python IN ITEMS ${first_python} /usr/bin/python3)
    execute_process(COMMAND ${python} -c "import networkx" RESULT_VARIABLE missing OUTPUT_QUIET ERROR_QUIET)
    if(PURSUIT_BUILD_APPS AND missing EQUAL 0)
        add_test(NAME io_peers COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/peers.py $<TARGET_FILE:pursuit_program>)
        set_tests_properties(io_peers PROPERTIES LABELS apps)
        break()
    endif()
endforeach()
if(NOT TEST io_peers)
    message(STATUS "The comparison with nauty and NetworkX is left out: it needs the apps, and NetworkX")
endif()

option(PURSUIT_BUILD_FUZZERS "Build the libFuzzer harness of the graph readers; needs clang" OFF)
if(PURSUIT_BUILD_FUZZERS)
    add_subdirectory(fuzz)
endif()
