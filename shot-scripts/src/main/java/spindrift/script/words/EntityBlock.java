package spindrift.script.words;

import java.util.List;
import spindrift.actors.entity.EntityType;
import spindrift.actors.script.BlockWord;

/** The block of an entity's word, which passes each word in it to the action that the entity type declares. */
final class EntityBlock<B> extends Block {
    private final GroovyWordCall.EntityContext context;
    private final B receiver;
    private final List<BlockWord<B>> words;

    EntityBlock(GroovyWordCall.EntityContext context, B receiver, List<BlockWord<B>> words) {
        this.context = context;
        this.receiver = receiver;
        this.words = words;
    }

    EntityType type() {
        return context.type();
    }

    @Override
    void invokeDeclared(String word, Object[] arguments) {
        GroovyWordCall call = new GroovyWordCall(context, this, word, arguments);
        words.stream()
                .filter(known -> known.word().equals(word))
                .forEach(known -> known.action().accept(receiver, call));
        call.requireAllRead();
    }
}
