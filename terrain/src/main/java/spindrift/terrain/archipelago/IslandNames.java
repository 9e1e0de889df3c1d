package spindrift.terrain.archipelago;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.noise.Hash;
import spindrift.terrain.island.Biome;

/**
 * Generates three-syllable island names in a style that suits the biome. The syllable counts are coprime, so every slot
 * has its own name, and consecutive slots differ in all three syllables.
 */
final class IslandNames {
    /** The product of the counts of beginnings, middles and ends. */
    static final int SLOTS = 25 * 13 * 16;

    /** A multiplier that is coprime with {@link #SLOTS}, and so permutes the slots. */
    private static final int STRIDE = 2731;

    private record Syllables(List<String> beginnings, List<String> middles, List<String> ends) {
        Syllables(String beginnings, String middles, String ends) {
            this(List.of(beginnings.split(" ", -1)), List.of(middles.split(" ", -1)), List.of(ends.split(" ", -1)));
        }
    }

    private static final Syllables TROPICAL = new Syllables(
            "Ma Ta Ka Va Ra Na Pa Ha Mo To Ko No Ro Ho Mi Ti Ki Vi Hi Me Te Ke Nu Tu Lu",
            "la ri no ke mo va hi ta lu ne ro wa ma",
            "loa nui kai tea roa lani mea hiva noa pua rua vai keo mau tiri lei");
    private static final Syllables TEMPERATE = new Syllables(
            "Ar Bal Car Dun El Fen Gal Hal In Kil Lan Mor Pen Ros Sel Tor Var Wen Bren Cor Dor Glen Tal Mer Tren",
            "a e i o an en in ing er es el il am",
            "more dale wick ney mere combe ford ley ton dry van moor den sea worth by");
    private static final Syllables ARID = new Syllables(
            "Al Bar Cal Dar Es Far Gal Jal Mar Mon Sal San Sol Tar Val Zar Cor Tor Ser Bel Cas Pal Ver Zan Mir",
            "a e i o am em im an en in es el is",
            "bra dor zar da do za sol cho quez dra jo res tes bar ta go");
    private static final Syllables BOREAL = new Syllables(
            "Ask Berg Eld Fross Grim Hald Is Jor Kald Lod Nord Orm Rav Skar Stor Svan Thor Ulv Vald Vint Hest Sol Tind Brim Mork",
            "a e i u an en in ing er um el il es",
            "holm vik sey nes dal voe skar fell sund havn stad berg roy mark borg tind");
    private static final Syllables VOLCANIC = new Syllables(
            "Ka Ku Ko Ga Go Za Zu Ta To Sa Su Ya Yo Ra Ru Ba Bo Da Do Kra Bra Dra Ke Ze Te",
            "ra ru ro ma mu mo na ne ga gu za ki ri",
            "kan tor gar bora dan rok zan tau kor gon mbo dar ban tan gor dun");

    private IslandNames() {}

    static String of(long seed, Biome biome, int slot) {
        int index = Math.floorMod(slot * STRIDE + Math.floorMod(Hash.of(seed, "island names"), SLOTS), SLOTS);
        Syllables syllables =
                switch (biome) {
                    case TROPICAL -> TROPICAL;
                    case TEMPERATE -> TEMPERATE;
                    case ARID -> ARID;
                    case BOREAL -> BOREAL;
                    case VOLCANIC -> VOLCANIC;
                };
        return Stream.of(syllables.beginnings, syllables.middles, syllables.ends)
                .map(parts -> parts.get(index % parts.size()))
                .collect(Collectors.joining());
    }
}
