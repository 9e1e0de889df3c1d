package example.adapter;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import example.adapter.Messages.Pose;
import java.util.List;
import java.util.Objects;

/** The camera that pictures are drawn from. It is separate from the game's camera, which the adapter never moves. */
final class SpectatorCamera extends PerspectiveCamera {
    private static final List<Float> NO_SHIFT = List.of(0f, 0f);

    private List<Float> shift = NO_SHIFT;

    SpectatorCamera(int width, int height) {
        viewportWidth = width;
        viewportHeight = height;
    }

    /** Moves to a pose, with the near and far planes of the game's camera. */
    void moveTo(Pose pose, PerspectiveCamera gameCamera) {
        position.set(vector(pose.position()));
        direction.set(vector(pose.forward())).nor();
        up.set(vector(pose.up())).nor();
        fieldOfView = Objects.requireNonNullElse(pose.fovY(), gameCamera.fieldOfView);
        shift = Objects.requireNonNullElse(pose.shift(), NO_SHIFT);
        near = gameCamera.near;
        far = gameCamera.far;
        update();
    }

    /** Computes the matrices, with an off-axis projection for the lens shift. */
    @Override
    public void update(boolean updateFrustum) {
        float halfHeight = (float) Math.tan(Math.toRadians(fieldOfView) / 2);
        float halfWidth = halfHeight * viewportWidth / viewportHeight;
        float left = near * (shift.get(0) - halfWidth);
        float right = near * (shift.get(0) + halfWidth);
        float bottom = near * (shift.get(1) - halfHeight);
        float top = near * (shift.get(1) + halfHeight);
        projection.setToProjection(left, right, bottom, top, near, far);
        view.setToLookAt(direction, up).translate(-position.x, -position.y, -position.z);
        combined.set(projection).mul(view);
        if (updateFrustum) {
            frustum.update(invProjectionView.set(combined).inv());
        }
    }

    private static Vector3 vector(List<Float> values) {
        return new Vector3(values.get(0), values.get(1), values.get(2));
    }
}
