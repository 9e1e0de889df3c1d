package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.Livery;
import spindrift.actors.combat.Armament;
import spindrift.actors.combat.Combat;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.AimTarget;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.Impact;
import spindrift.actors.state.ImpactLog;
import spindrift.actors.state.PlayerInputs;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Fails if the simulation gains state that a tick's hash does not cover. */
class StateHashTest {
    private static final int SECOND = ShipActor.TICKS_PER_SECOND;

    private static ShipEntity fighter(String name, Hull hull, double zM, AimTarget target) {
        ShipEntity.Start start = new ShipEntity.Start(new Vec2(0, zM), 90, 3);
        Armament armament = new Armament(
                new Armament.Battery(4, 3, 60), 12, true, List.of(new Armament.FireOrder(0.5, 60, target, 1)));
        return new ShipEntity(
                name,
                hull,
                hull.lengthM(),
                start,
                Steering.NONE,
                Optional.empty(),
                false,
                Livery.STANDARD,
                Optional.empty(),
                armament,
                VoyagePlan.NONE);
    }

    private static Fleet fight() {
        AimTarget masts = new AimTarget(Optional.of("a"), Vec3.ZERO, AimTarget.AimedPart.MASTS);
        return new Fleet(
                List.of(
                        fighter("a", Hull.STEAMER, 0, AimTarget.of("b")),
                        fighter("b", Hull.GUNBOAT, -70, masts),
                        fighter("c", Hull.BRIG, -140, AimTarget.of("b"))),
                new FormulaEnvironment((at, timeS) -> 0.3 * Math.sin(0.2 * at.x() + timeS), at -> -32),
                PlayerInputs.NONE);
    }

    @Test
    void aTickDependsOnNothingButTheStateBeforeIt() {
        Fleet fleet = fight();
        assertThat(fleet.stateAt(30 * SECOND).conditions().get(1).damage().sinkingS())
                .isPresent();

        for (long tick = 30 * SECOND - 1; tick >= 0; tick--) {
            assertThat(fleet.next(fleet.stateAt(tick))).isEqualTo(fleet.stateAt(tick + 1));
        }
    }

    @Test
    void theSimulationHasNoMutableField() {
        assertThat(Stream.of(
                                ShipActor.class,
                                PosePlayback.class,
                                Fleet.class,
                                ShipTrack.class,
                                Seamanship.class,
                                Combat.class)
                        .flatMap(type -> Stream.of(type.getDeclaredFields())))
                .allMatch(field -> Modifier.isFinal(field.getModifiers()));
    }

    @Test
    void aSnapshotHoldsAllOfThatState() {
        Fleet fleet = fight();
        VoyageSnapshot snapshot = fleet.snapshotAt(6 * SECOND);

        assertThat(new FleetState(
                        snapshot.tick(),
                        snapshot.states().stream().map(ShipState::motion).toList(),
                        snapshot.states().stream().map(ShipState::condition).toList(),
                        snapshot.gunfire()))
                .isEqualTo(fleet.stateAt(6 * SECOND));
    }

    @Test
    void changingAnyOneValueOfASnapshotChangesItsHash() {
        Fleet fleet = fight();
        VoyageSnapshot snapshot = LongStream.range(5 * SECOND, 30 * SECOND)
                .mapToObj(fleet::snapshotAt)
                .filter(state -> !state.gunfire().flying().isEmpty())
                .findFirst()
                .orElseThrow();

        List<String> hashes = variants(snapshot)
                .map(changed -> ((VoyageSnapshot) changed).hash())
                .toList();

        assertThat(snapshot.states().get(1).condition().damage().holes()).isNotEmpty();
        assertThat(hashes)
                .hasSizeGreaterThan(400)
                .doesNotContain(snapshot.hash())
                .doesNotHaveDuplicates();
    }

    /** Returns copies of a value that each differ from it in one place. It fails on a type that it cannot look into. */
    private static Stream<?> variants(Object value) {
        if (value instanceof Record data) {
            RecordComponent[] components = data.getClass().getRecordComponents();
            List<?> parts = Arrays.stream(components)
                    .map(component -> ReflectionSupport.invokeMethod(component.getAccessor(), data))
                    .toList();
            return variantsOfOne(parts).map(changed -> construct(data.getClass(), components, changed));
        }
        if (value instanceof List<?> list) {
            return variantsOfOne(list);
        }
        if (value instanceof Optional<?> optional) {
            return optional.stream()
                    .flatMap(held -> Stream.concat(variants(held).map(Optional::of), Stream.of(Optional.empty())));
        }
        if (value instanceof ImpactLog log) {
            return variantsOfOne(log.since(0))
                    .map(impacts -> impacts.stream()
                            .map(Impact.class::cast)
                            .reduce(ImpactLog.EMPTY, ImpactLog::plus, (first, second) -> second));
        }
        return Stream.of(changed(value));
    }

    private static Stream<List<?>> variantsOfOne(List<?> values) {
        return IntStream.range(0, values.size())
                .boxed()
                .flatMap(index -> variants(values.get(index)).map(changed -> {
                    List<Object> copy = new ArrayList<>(values);
                    copy.set(index, changed);
                    return copy;
                }));
    }

    private static Object changed(Object value) {
        if (value instanceof Double number) {
            return Math.nextUp(number);
        }
        if (value instanceof Integer number) {
            return number + 1;
        }
        if (value instanceof Long number) {
            return number + 1;
        }
        if (value instanceof Boolean flag) {
            return !flag;
        }
        if (value instanceof Enum<?> constant) {
            Object[] all = constant.getDeclaringClass().getEnumConstants();
            return all[(constant.ordinal() + 1) % all.length];
        }
        return (String) value + "x";
    }

    private static Object construct(Class<?> type, RecordComponent[] components, List<?> values) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
