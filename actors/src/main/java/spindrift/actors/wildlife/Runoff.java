package spindrift.actors.wildlife;

import spindrift.actors.model.Joint;
import spindrift.actors.model.Loft;
import spindrift.actors.model.Material;
import spindrift.actors.model.Submesh;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/** The water that streams off the leviathan, as showers of drops. Each shower has one joint, and falls repeatedly. */
final class Runoff {
    static final int SHOWERS = 200;

    private static final int DROPS = 16;
    private static final double GRAVITY_MPS2 = 9.81;

    /** A shower's lifetime, which is enough to fall from the highest arch at the model's size. */
    private static final double FALL_S = 1.5;

    /** A shower's position and scale. At size 0 it is invisible. */
    record Shower(Vec3 atM, double size) {
        Joint joint() {
            return new Joint(new Vec3(size, 0, 0), new Vec3(0, size, 0), new Vec3(0, 0, size), atM);
        }
    }

    /** Gives the world position of a point on the spine, by its distance behind the nape in the model's metres. */
    interface Spine {
        Vec3 at(double behindM, double sceneS);
    }

    private Runoff() {}

    static Submesh submesh(int firstJoint) {
        Loft loft = new Loft(Material.plain(0, 0.2));
        RandomStream random = new RandomStream(Hash.of(0, "runoff"));
        for (int shower = 0; shower < SHOWERS; shower++) {
            Loft.VertexFunction paint = Loft.uniform(new Rgb(0.75, 0.82, 0.86), firstJoint + shower);
            for (int drop = 0; drop < DROPS; drop++) {
                Vec3 atM = new Vec3(0.12 * random.gaussian(), 0.5 * random.gaussian(), 0.12 * random.gaussian());
                double radiusM = 0.008 + 0.02 * random.unit() * random.unit();
                loft.add(2, 3, Loft.ball(atM, new Vec3(radiusM, radiusM * random.between(2, 7), radiusM)), paint);
            }
        }
        return loft.build();
    }

    /** Returns one shower at a time, in world coordinates. */
    static Shower showerAt(int shower, double sceneS, double scale, Spine spine) {
        double lifeS = FALL_S * StrictMath.sqrt(scale);
        double falls = sceneS / lifeS + Hash.unit(Hash.of(0, shower));
        double life = Scalars.fract(falls);
        double ageS = life * lifeS;
        RandomStream random = new RandomStream(Hash.of(1, shower, (long) Math.floor(falls)));
        // Most of it comes from the head and neck, which were under water last.
        double behindM = 75 * StrictMath.pow(random.unit(), 1.8) - 4.5;
        Vec3 fromM = spine.at(behindM, sceneS - ageS);
        Vec3 carriedM =
                spine.at(behindM, sceneS - 0.6 * ageS).minus(fromM).flat().atHeight(0);
        // Where the body breaks the surface, water is thrown up and out.
        double splash = Scalars.smoothstep(2.4, 1.4, Math.abs(fromM.y()) / scale);
        double startM = Scalars.mix(-0.9 * scale, -fromM.y(), splash);
        double thrownM = splash * random.between(3, 7) * StrictMath.sqrt(scale) * ageS;
        Vec3 offM = random.direction()
                .times(scale * (0.7 + splash * (0.9 + 2.5 * life)))
                .atHeight(startM + thrownM - GRAVITY_MPS2 * ageS * ageS / 2);
        Vec3 atM = fromM.plus(carriedM).plus(offM);
        double size = Scalars.smoothstep(0, 0.2, life)
                * Scalars.smoothstep(1, 0.85, life)
                * Scalars.smoothstep(-0.5, 0.8, atM.y() / scale);
        return new Shower(atM.flat().atHeight(Math.max(atM.y(), -scale)), size * (0.8 + life + 0.3 * splash));
    }
}
