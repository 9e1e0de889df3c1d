package example.rover;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A rover that drives among pillars. W accelerates, and A and D steer. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() before any other method.
public class RoverGame extends ApplicationAdapter {
    private static final Color SKY = Color.valueOf("c4dcec");
    private static final int PILLARS = 160;
    private static final float TOP_SPEED = 7;
    private static final float TURN_DEGREES_PER_SECOND = 70;

    private final Map<String, ModelInstance> objects = new LinkedHashMap<>();
    private final Environment environment = new Environment();
    private final PerspectiveCamera camera = new PerspectiveCamera();
    private Model model;
    private ModelBatch batch;
    private ModelInstance rover;
    private float speed;

    @Override
    public void create() {
        model = Models.build();
        batch = new ModelBatch();
        environment.set(ColorAttribute.createAmbientLight(0.5f, 0.52f, 0.58f, 1), ColorAttribute.createFog(SKY));
        environment.add(new DirectionalLight().set(0.75f, 0.7f, 0.6f, -0.6f, -0.7f, -0.4f));

        rover = new ModelInstance(model, "rover");
        objects.put("Rover", rover);
        objects.put("Ground", new ModelInstance(model, "ground"));
        for (int i = 0; i < PILLARS; i++) {
            objects.put("Pillar" + i, randomPillar());
        }

        camera.fieldOfView = 50;
        camera.near = 0.2f;
        camera.far = 70;
        camera.position.set(0, 3, 7);
    }

    private ModelInstance randomPillar() {
        var pillar = new ModelInstance(model, "pillar");
        float distance = 80 * (float) Math.sqrt(MathUtils.random(0.01f, 1));
        var position = new Vector3(distance, 0, 0).rotate(Vector3.Y, MathUtils.random(360f));
        float height = MathUtils.random(1.5f, 6);
        pillar.transform.setToTranslation(position.add(0, height / 2, 0)).scale(1, height, 1);
        Color color = new Color(Color.WHITE).fromHsv(MathUtils.random(360f), 0.55f, 0.9f);
        pillar.materials.first().set(ColorAttribute.createDiffuse(color));
        return pillar;
    }

    @Override
    public void resize(int width, int height) {
        camera.viewportWidth = width;
        camera.viewportHeight = height;
    }

    @Override
    public void render() {
        update();
        draw(camera, objects.values());
    }

    /** Advances the rover and the chase camera by one frame. */
    public void update() {
        float delta = Math.min(Gdx.graphics.getDeltaTime(), 0.1f);
        speed = MathUtils.lerp(speed, held(Keys.W) * TOP_SPEED, 2 * delta);
        float turn = (held(Keys.A) - held(Keys.D)) * TURN_DEGREES_PER_SECOND * delta;
        rover.transform.rotate(Vector3.Y, turn).translate(0, 0, -speed * delta);

        camera.position.lerp(new Vector3(0, 3, 7).mul(rover.transform), 4 * delta);
        camera.up.set(Vector3.Y);
        camera.lookAt(new Vector3(0, 1, -2).mul(rover.transform));
        camera.update();
    }

    private static float held(int key) {
        return Gdx.input.isKeyPressed(key) ? 1 : 0;
    }

    /** Draws the given objects from the given camera. */
    public void draw(Camera view, Iterable<ModelInstance> visible) {
        ScreenUtils.clear(SKY, true);
        batch.begin(view);
        batch.render(visible, environment);
        batch.end();
    }

    /** Returns the chase camera. */
    public PerspectiveCamera camera() {
        return camera;
    }

    /** Returns the objects by name, in the order of their creation. */
    public Map<String, ModelInstance> objects() {
        return Collections.unmodifiableMap(objects);
    }

    @Override
    public void dispose() {
        batch.dispose();
        model.dispose();
    }
}
