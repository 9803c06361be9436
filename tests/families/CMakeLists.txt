pursuit_test(families LABEL library SOURCES applied.cpp generators.cpp pictures.cpp random.cpp specifications.cpp)
