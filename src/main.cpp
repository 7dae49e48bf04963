#include "chesses/cli/options.h"

int main(int argc, char** argv) { return chesses::run(argc, argv); }
