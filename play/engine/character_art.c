#include "engine/character_art.h"

enum { HEAD_WIDTH = 9, HEAD_HEIGHT = 7, BODY_WIDTH = 11, BODY_HEIGHT = 8, REACH_HEIGHT = 16 };

/* clang-format off */
static const char *const heads[VIEW_COUNT] = {
    "..hhhhh.."
    ".hiihhhh."
    "hhhhhhhhh"
    "hhssshssh"
    "jsesssesj"
    "dsesssesd"
    ".dsssssd.",

    "..hhhhh.."
    ".hiihhhh."
    "hhhhhhhhh"
    "hhhsshssh"
    "jhssesses"
    "jdssesses"
    ".jdsssss.",

    "..hhhhh.."
    ".hiihhhh."
    "hhhhhhhhh"
    "hhhhhsss."
    "jhhdsses."
    "jjhdssess"
    ".jjdssss.",

    "..hhhhh.."
    ".hiihhhh."
    "hhhhhhhhh"
    "hhhhhhhhh"
    "jhhhhhhss"
    "jjhhhjdss"
    ".jjjjdss.",

    "..hhhhh.."
    ".hiihhhh."
    "hhhhhhhhh"
    "hhhhhhhhh"
    "jhhhhhhhj"
    "djhhhhhjd"
    ".jjjjjjj.",
};

static const char *const bodies[VIEW_COUNT][LIMBS_COUNT] = {
    [VIEW_S] = {
        "..ttrrrtt.."
        ".tttttttuu."
        ".s.ttrtu.s."
        "...ttttu..."
        "...ppppp..."
        "...pp.pp..."
        "...oo.oo..."
        "...bb.bb...",

        "..ttrrrtt.."
        ".tttttttuu."
        ".t.ttrtus.."
        ".s.ttttu..."
        "...ppppp..."
        "...oo.pp..."
        "...bb.oo..."
        "......bb...",

        "..ttrrrtt.."
        ".tttttttuu."
        "..sttrtu.u."
        "...ttttu.s."
        "...ppppp..."
        "...pp.oo..."
        "...oo.bb..."
        "...bb......",

        "..ttrrrtt.."
        "stttttttuus"
        "...ttrtu..."
        "...ttttu..."
        "...ppppp..."
        "...pp.ooo.."
        "...oo.bbb.."
        "...bb.bbb..",
    },
    [VIEW_SE] = {
        "...ttrrr..."
        "..utttttt.."
        "..suttrts.."
        "...utttt..."
        "...ppppp..."
        "...pp.pp..."
        "...oo.oo..."
        "...bbb.bb..",

        "...ttrrr..."
        ".uutttttt.."
        ".s.uttrtus."
        "...utttt..."
        "...ppppp..."
        "..boo.pp..."
        "..b....oo.."
        ".......bbb.",

        "...ttrrr..."
        "..uutttttu."
        "...ssttt.s."
        "...utttt..."
        "...ppppp..."
        "...pp.poo.."
        "...oo..bbb."
        "...bbb.....",

        "...ttrrr..."
        "suutttttuus"
        "...uttrt..."
        "...utttt..."
        "...pppppp.."
        "...pp..ooo."
        "...oo...bbb"
        "...bbb.....",
    },
    [VIEW_E] = {
        "....ttr...."
        "...ttttt..."
        "...tuutt..."
        "...tsstt..."
        "...ppppp..."
        "....ppp...."
        "....oo....."
        "....bbb....",

        "....ttr...."
        "..uutttt..."
        ".ssttttuss."
        "...ttttt..."
        "...ppppp..."
        ".boo..pp..."
        ".b....oo..."
        "......bbb..",

        "....ttr...."
        "...tuutt..."
        "..sttusss.."
        "...ttttt..."
        "...ppppp..."
        "...pp.poob."
        "..oo.....b."
        "..bbb......",

        "...ttr....."
        ".uutttttus."
        "s..ttttt..."
        "...ttttt..b"
        "...pppppoob"
        "...pp......"
        "...oo......"
        "...bbb.....",
    },
    [VIEW_NE] = {
        "...rrrtt..."
        "..tttttuu.."
        "..strrtus.."
        "...trrtu..."
        "...ppppp..."
        "...pp.pp..."
        "...oo.oob.."
        "...bbb.b...",

        "...rrrtt..."
        "..tttttuus."
        ".s.trrtu..."
        "...trrtu..."
        "...ppppp..."
        "...pp.oob.."
        "..oo..bb..."
        "..bb.......",

        "...rrrtt..."
        ".utttttuu.."
        ".s.trrtus.."
        "...trrtu..."
        "...ppppp..."
        "..boo.pp..."
        "..bb..oob.."
        "......bb...",

        "...rrrtt..."
        "suttttttuus"
        "...trrtu..."
        "...trrtu.bb"
        "...ppppoob."
        "...pp......"
        "...oo......"
        "...bbb.....",
    },
    [VIEW_N] = {
        "..ttrrrtt.."
        ".tttttttuu."
        ".s.trrtu.s."
        "...trrtu..."
        "...ppppp..."
        "...pp.pp..."
        "...oo.oo..."
        "...bb.bb...",

        "..ttrrrtt.."
        ".tttttttuu."
        "..strrtu.u."
        "...trrtu.s."
        "...ppppp..."
        "...pp.oo..."
        "...oo.bb..."
        "...bb......",

        "..ttrrrtt.."
        ".tttttttuu."
        ".t.trrtus.."
        ".s.trrtu..."
        "...ppppp..."
        "...oo.pp..."
        "...bb.oo..."
        "......bb...",

        "..ttrrrtt.."
        "stttttttuus"
        "...trrtu..."
        "...trrtu..."
        "...pppppb.."
        "...pp.oob.."
        "...oo......"
        "...bb......",
    },
};

static const char reach[] =
    "ss.......ss"
    "ss.......ss"
    "s.........s"
    "s.........s"
    "s.........s"
    "s.........s"
    "t.........u"
    "tt.......uu"
    ".tttrrrttu."
    "..ttttttu.."
    "...ttrtu..."
    "...ttttu..."
    "...ppppp..."
    "...pp.pp..."
    "...oo.oo..."
    "...bb.bb...";
/* clang-format on */

/* A part whose last row is so many px above the soles. */
static sprite part(int width, int height, int above_soles, const char *pixels)
{
    return (sprite){width, height, {width / 2, height - 1 + above_soles - CHEST_HEIGHT}, pixels};
}

sprite character_head(view seen) { return part(HEAD_WIDTH, HEAD_HEIGHT, BODY_HEIGHT, heads[seen]); }

sprite character_body(view seen, limbs stance) { return part(BODY_WIDTH, BODY_HEIGHT, 0, bodies[seen][stance]); }

sprite character_reach(void) { return part(BODY_WIDTH, REACH_HEIGHT, 0, reach); }
