package spindrift.actors.wildlife;

import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.spec.StagedWildlife;
import spindrift.core.limit.Names;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/** Creates the actors of a scene's animals. */
public final class Wildlife {
    private Wildlife() {}

    public static Actor of(StagedWildlife staged, ActorEnvironment environment) {
        if (staged instanceof StagedWildlife.Gulls gulls) {
            return new FlockActor(gulls, environment);
        }
        if (staged instanceof StagedWildlife.Fish fish) {
            return new SchoolActor(fish, environment);
        }
        return new LeviathanActor((StagedWildlife.Leviathan) staged, environment);
    }

    /** Returns an actor's own random stream, which is independent of other actors. */
    static RandomStream randomFor(String name, ActorEnvironment environment) {
        return new RandomStream(Hash.of(Hash.of(environment.seed(), "wildlife"), Names.normalised(name)));
    }
}
