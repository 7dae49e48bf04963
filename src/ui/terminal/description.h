// A description of an xterm, for when the machine has none of the terminal or none with 24-bit colour.
#pragma once

namespace chesses::ui {

constexpr const char* built_in_terminal = "chesses";

// In the form that ncurses takes from TERMINFO. `tic -x` and `infocmp -x -Q2 -0` make it from:
//   chesses|xterm in brief,
//    am, xenl, msgr, RGB, colors#0x1000000, pairs#0x10000, cols#80, lines#24, bel=^G, cr=\r, ind=\n,
//    clear=\E[H\E[2J, el=\E[K, ed=\E[J, cup=\E[%i%p1%d;%p2%dH, cuf=\E[%p1%dC, civis=\E[?25l,
//    cnorm=\E[?25h, smcup=\E[?1049h, rmcup=\E[?1049l, bold=\E[1m, rev=\E[7m, sgr0=\E[m, op=\E[39;49m,
//    kmous=\E[<, XM=\E[?1006;1000%?%p1%{1}%=%th%el%;,
//    setaf=\E[38;%?%p1%{256}%<%t5;%p1%d%e2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m,
//    setab=\E[48;%?%p1%{256}%<%t5;%p1%d%e2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m,
constexpr const char* built_in_description =
    "b64:HgIXAA8ADwBpARcBY2hlc3Nlc3x4dGVybSBpbiBicmllZgAAAQAAAQAAAAAAAAAAAAFQAAAA_____xgAAAD_____________"
    "________________________________________AAAAAQAAAQD__wAAAgD_____BAAMABAA_____xQA_____yUA_____ywA____"
    "______________________8zADgA_____________0EA__________9GAEoA________________________________________"
    "____________________________________________________________________________________________________"
    "_________________________________________________1MA__________________________________________9cAP__"
    "____________________________________________________________________________________________________"
    "____________________________________________________________________________________________________"
    "____________________________________________________________________________________________________"
    "____________________________________________________________________________________________________"
    "__________________________________________9eAP______________________________________________________"
    "_________________________________________________________________________________________________2cA"
    "________awDBAAcADQAbW0gbWzJKABtbSwAbW0oAG1slaSVwMSVkOyVwMiVkSAAbWz8yNWwAG1s_MjVoABtbMW0AG1s_MTA0OWgA"
    "G1s3bQAbW20AG1s_MTA0OWwAG1slcDElZEMACgAbWzM5OzQ5bQAbWzwAG1szODslPyVwMSV7MjU2fSU8JXQ1OyVwMSVkJWUyOyVw"
    "MSV7NjU1MzZ9JS8lZDslcDElezI1Nn0lLyV7MjU1fSUmJWQ7JXAxJXsyNTV9JSYlZCU7bQAbWzQ4OyU_JXAxJXsyNTZ9JTwldDU7"
    "JXAxJWQlZTI7JXAxJXs2NTUzNn0lLyVkOyVwMSV7MjU2fSUvJXsyNTV9JSYlZDslcDElezI1NX0lJiVkJTttAAABAAAAAQADACcA"
    "AQAAAAAABAAbWz8xMDA2OzEwMDAlPyVwMSV7MX0lPSV0aCVlbCU7AFJHQgBYTQA=";

}  // namespace chesses::ui
