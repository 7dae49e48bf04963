// The whole program.
#pragma once

namespace chesses {

int run(int argc, char** argv);

}  // namespace chesses
