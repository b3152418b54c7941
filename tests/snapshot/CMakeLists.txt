eightway_add_tests()
