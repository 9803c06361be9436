# Any part's tests may link this, to run the program as a process.
add_library(app_harness STATIC process.cpp)
target_include_directories(app_harness PRIVATE ..)
target_link_libraries(app_harness PRIVATE Boost::headers fmt::fmt)
target_compile_features(app_harness PRIVATE cxx_std_20)
target_compile_definitions(app_harness PRIVATE PURSUIT_PROGRAM_FOLDER="$<TARGET_FILE_DIR:pursuit_program>"
                           PURSUIT_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
add_dependencies(app_harness pursuit_program)

pursuit_test(apps LABEL apps SOURCES analysis.cpp answers.cpp applying.cpp command_line.cpp printing.cpp
             writing_files.cpp LIBRARIES app_harness pursuit_apps)
target_compile_definitions(test_apps PRIVATE PURSUIT_REFERENCE="${PROJECT_BINARY_DIR}/apps")
add_dependencies(test_apps pursuit_reference)

pursuit_test(manual LABEL apps SOURCES manual.cpp LIBRARIES app_harness)
target_compile_definitions(test_manual PRIVATE PURSUIT_SOURCE="${PROJECT_SOURCE_DIR}"
                           PURSUIT_EXAMPLES="${CMAKE_CURRENT_BINARY_DIR}/examples")
include(manual.cmake)
