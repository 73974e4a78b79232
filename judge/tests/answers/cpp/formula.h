#pragma once

int moves(int a, int b);
