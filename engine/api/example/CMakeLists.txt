cmake_minimum_required(VERSION 3.20)
project(SelfPlay LANGUAGES CXX)

find_package(Misere 0.1 REQUIRED)

add_executable(self-play self_play.cpp)
target_link_libraries(self-play PRIVATE Misere::misere)
