package spindrift.world.wildlife;

import spindrift.engine.noise.Hash;
import spindrift.engine.noise.RandomStream;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Setting;
import spindrift.world.film.Names;
import spindrift.world.film.StagedWildlife;

/** Creates the actors of a scene's animals. */
public final class Wildlife {
    private Wildlife() {}

    public static Actor of(StagedWildlife staged, Setting setting) {
        if (staged instanceof StagedWildlife.Gulls gulls) {
            return new Flock(gulls, setting);
        }
        if (staged instanceof StagedWildlife.Fish fish) {
            return new School(fish, setting);
        }
        return new Leviathan((StagedWildlife.Leviathan) staged, setting);
    }

    /** Returns an actor's own random stream, which is independent of other actors. */
    static RandomStream randomFor(String name, Setting setting) {
        return new RandomStream(Hash.of(Hash.of(setting.seed(), "wildlife"), Names.composed(name)));
    }
}
