# The package is put together in python/pursuit under the build folder, and can be imported from there.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(TBB 2021.6 CONFIG REQUIRED)  # for tbb::finalize
set(package ${PROJECT_BINARY_DIR}/python/pursuit)

python_add_library(pursuit_module MODULE WITH_SOABI
                   src/arenas.cpp src/call.cpp src/explanations.cpp src/feed.cpp src/finding.cpp src/games.cpp
                   src/graphs.cpp src/interpreter.cpp src/module.cpp src/own_invariants.cpp src/own_state.cpp
                   src/policies.cpp src/proofs.cpp src/streams.cpp)
set_target_properties(pursuit_module PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                      CXX_VISIBILITY_PRESET hidden)
target_link_libraries(pursuit_module PRIVATE pursuit::io pybind11::headers fmt::fmt TBB::tbb)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/pursuit pursuit/*.py* pursuit/py.typed)
foreach(source IN LISTS sources)
    configure_file(pursuit/${source} ${package}/${source} COPYONLY)
endforeach()

add_custom_command(OUTPUT ${package}/_invariants.py DEPENDS pursuit_module write_invariants.py
                   COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_invariants.py ${package})
add_custom_target(pursuit_python ALL DEPENDS ${package}/_invariants.py)

if(SKBUILD)
    install(DIRECTORY ${package} DESTINATION .)
endif()

# scripts/python runs the interpreter that the module was built for.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/python/interpreter.txt CONTENT "@Python_EXECUTABLE@\n" @ONLY)
