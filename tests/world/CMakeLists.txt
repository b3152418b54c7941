find_package(Threads REQUIRED)
eightway_add_tests(Threads::Threads)
