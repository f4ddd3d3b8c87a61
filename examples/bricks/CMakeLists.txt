cmake_minimum_required(VERSION 3.20)
project(bricks C)

find_package(afterglow REQUIRED COMPONENTS player)
afterglow_program(bricks bricks_game bricks.c)
