package spindrift.actors.brig;

import com.google.common.primitives.Doubles;
import java.util.stream.IntStream;
import spindrift.actors.model.Material;
import spindrift.actors.parts.PartTextures;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/**
 * The flat shape of a sail, a trapezium whose cloths run down from its head, and the textures that are painted on it.
 * Its x runs across from the left of its foot.
 */
enum SailCut {
    COURSE(0.2, 14.8, 15, 7.2, 1, 1.5),
    TOPSAIL(2.2, 12.4, 14.6, 9.2, 3, 1.15),
    TOPGALLANT(1.8, 8.8, 10.6, 6, 0, 0),
    SPANKER(0, 9.4, 13, 9, 2, -1.15),
    JIB(5.9, 6, 6, 13, 0, 0);

    /** The rows of a sail's mesh. Reef bands lie on them. */
    static final int ROWS = 16;

    private static final double CLOTH_M = 0.58;
    private static final double TEXELS_PER_M = 58;
    private static final int PATCHES = 4;

    private final double headFromM;
    private final double headToM;
    private final double widthM;
    private final double dropM;
    private final int reefs;

    /** The distance between reef bands, which is negative if they are counted from the foot. */
    private final double reefPitchM;

    SailCut(double headFromM, double headToM, double widthM, double dropM, int reefs, double reefPitchM) {
        this.headFromM = headFromM;
        this.headToM = headToM;
        this.widthM = widthM;
        this.dropM = dropM;
        this.reefs = reefs;
        this.reefPitchM = reefPitchM;
    }

    /** Returns the point of the flat sail at fractions of the way across and down it. */
    Vec3 flatM(double across, double down) {
        return new Vec3(Scalars.mix(Scalars.mix(headFromM, headToM, across), widthM * across, down), -dropM * down, 0);
    }

    Vec2 uv(Vec3 flatM) {
        return new Vec2(0.002 + 0.996 * flatM.x() / widthM, 0.002 - 0.996 * flatM.y() / dropM);
    }

    double headM() {
        return headToM - headFromM;
    }

    double footM() {
        return widthM;
    }

    int[] reefRows() {
        int pitch = (int) Math.round(ROWS * reefPitchM / dropM);
        return IntStream.rangeClosed(1, reefs)
                .map(reef -> Math.floorMod(reef * pitch, ROWS))
                .toArray();
    }

    Material.Maps maps() {
        int[] reefRows = reefRows();
        return Texel.paint(
                (int) (TEXELS_PER_M * widthM),
                (int) (TEXELS_PER_M * dropM),
                new Vec2(widthM, dropM),
                (u, v) -> texel(u * widthM, v * dropM, reefRows));
    }

    private Texel texel(double xM, double yM, int[] reefRows) {
        double down = yM / dropM;
        double leechM = Math.min(xM - headFromM * (1 - down), Scalars.mix(headToM, widthM, down) - xM);
        double cloths = xM / CLOTH_M;
        double seamM = CLOTH_M * PartTextures.distanceToInteger(cloths);
        double seam = Scalars.smoothstep(0.028, 0.012, seamM);
        double doubled = Scalars.smoothstep(
                0.01, -0.01, Doubles.min(leechM - 0.3, yM - 0.16, dropM - yM - 0.2, clewDistanceM(xM, yM) - 1.25));
        for (int row : reefRows) {
            doubled = Math.max(doubled, Scalars.smoothstep(0.09, 0.07, Math.abs(yM - dropM * row / ROWS)));
        }
        double tone = Hash.unit(Hash.of((long) (10 * widthM), (long) cloths));
        double blotch = Texel.noise(xM / 13 + dropM, yM / 13);
        double streak = Texel.noise(xM / 2.3, yM / 31 + widthM);
        double stain = Scalars.smoothstep(
                0, 1.5, 0.7 * blotch + 0.6 * streak + 0.5 * down * down + 0.35 * Scalars.smoothstep(1.2, 0, yM));
        Rgb colour = Rgb.WHITE
                .times(0.9 + 0.1 * tone + 0.04 * streak)
                .mix(new Rgb(0.6, 0.5, 0.37), 0.8 * stain)
                .times(patchTone(xM, yM) * (1 - 0.24 * seam) * (1 - 0.17 * doubled));
        // Seams are stiffer than the cloth, which swells between them and puckers beside them.
        double swellM = 0.07 * seamM * (1 - seamM / CLOTH_M);
        double puckerM = 0.008 * Texel.noise(xM / 9 + tone, yM / 1.3) * Scalars.smoothstep(0.3, 0, seamM);
        return new Texel(colour, swellM + puckerM + 0.0015 * (seam + doubled) + creasesM(xM, yM), 0.92);
    }

    private double clewDistanceM(double xM, double yM) {
        return Math.min(xM, widthM - xM) + dropM - yM;
    }

    /** Returns the relief of the creases that fan out from the corners of the foot, and hang from the head. */
    private double creasesM(double xM, double yM) {
        double inM = Math.min(xM, widthM - xM);
        double upM = dropM - yM;
        double reachM = inM + upM + 0.3;
        double fan = Texel.noise(0.9 * inM / reachM + (2 * xM < widthM ? 0 : 0.4), reachM / 60);
        double gathers = Texel.noise(xM / 2.2, yM / 25);
        return 0.05
                        * fan
                        * Math.min(reachM, 2)
                        * Scalars.smoothstep(0.5 * widthM, 0.5, inM)
                        * Scalars.smoothstep(9, 1, reachM)
                + 0.03 * gathers * Scalars.smoothstep(1.6, 0, yM);
    }

    /** Returns the brightness of a patch of newer or older canvas, with its stitched edge. The jibs, which share a texture, have none. */
    private double patchTone(double xM, double yM) {
        for (int patch = 0; patch < PATCHES && this != JIB; patch++) {
            long seed = Hash.of((long) (10 * dropM), patch);
            double size = Hash.unit(Hash.of(seed, 3));
            double outsideM = Math.max(
                    Math.abs(xM - widthM * (patch + 0.2 + 0.6 * Hash.unit(Hash.of(seed, 1))) / PATCHES)
                            - CLOTH_M * (0.4 + 0.3 * size),
                    Math.abs(yM - dropM * (0.3 + 0.6 * Hash.unit(Hash.of(seed, 2)))) - 0.75 + 0.5 * size);
            if (outsideM < 0) {
                return (patch % 2 == 0 ? 0.78 : 1.08) * (outsideM > -0.03 ? 0.85 : 1);
            }
        }
        return 1;
    }
}
