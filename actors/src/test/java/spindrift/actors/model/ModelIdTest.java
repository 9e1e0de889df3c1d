package spindrift.actors.model;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.core.digest.Digest;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

class ModelIdTest {
    /** A lambda could capture a colour from an actor, which neither the state's hash nor the pixel hash would see. */
    @Test
    void aBuilderThatIsNotAnEnumConstantCannotBeHashed() {
        ModelId lambda = () -> ProceduralModel.rigid(List.of());

        assertThatThrownBy(() -> Digest.of(ModelInstance.of(lambda, Pose.of(Vec3.ZERO, 0, 0, 0), 1)))
                .hasMessageContaining("must be an enum");
    }
}
