package spindrift.engine.draw;

/**
 * Something that an actor draws at one instant, such as a model instance, a wake or a particle emitter. Each render feature
 * picks its items by type. An item is part of the frame's hashed state, so it is a record with a {@code HashTag}.
 */
public interface DrawItem {}
