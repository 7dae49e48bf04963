#include "chesses/cli/run.h"

int main(int argc, char** argv) { return chesses::run(argc, argv); }
