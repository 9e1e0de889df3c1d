package example.adapter;

import com.badlogic.gdx.Graphics;
import example.adapter.Messages.Start;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** Makes a replacement for {@code Gdx.graphics} that reports a fixed time step and the run's logical size. */
final class FixedStepGraphics {
    private FixedStepGraphics() {}

    static Graphics wrap(Graphics real, Start start) {
        InvocationHandler handler = (proxy, method, args) -> switch (method.getName()) {
            case "getDeltaTime", "getRawDeltaTime" -> (float) (1 / start.tickRate());
            case "getFramesPerSecond" -> (int) Math.round(start.tickRate());
            case "getWidth" -> start.logicalWidth();
            case "getHeight" -> start.logicalHeight();
            default -> method.invoke(real, args);
        };
        return (Graphics)
                Proxy.newProxyInstance(Graphics.class.getClassLoader(), new Class<?>[] {Graphics.class}, handler);
    }
}
