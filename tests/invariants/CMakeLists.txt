pursuit_test(invariants LABEL library SOURCES bounds.cpp brute_force.cpp language.cpp quoted.cpp rows.cpp)

# The language is compiled again, instrumented. Run it with -dict=tests/invariants/words.dict.
if(PURSUIT_BUILD_FUZZERS)
    file(GLOB language CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/src/language/*.cpp)
    add_executable(fuzz_expression fuzz_expression.cpp ${language})
    target_include_directories(fuzz_expression PRIVATE ${PROJECT_SOURCE_DIR}/lib/src)
    target_compile_options(fuzz_expression PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_link_options(fuzz_expression PRIVATE -fsanitize=fuzzer,address,undefined)
    target_link_libraries(fuzz_expression PRIVATE pursuit::pursuit fmt::fmt)
endif()
