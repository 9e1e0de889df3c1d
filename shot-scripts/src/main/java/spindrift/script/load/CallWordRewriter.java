package spindrift.script.load;

import java.util.List;
import java.util.Objects;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.CodeVisitorSupport;
import org.codehaus.groovy.ast.MethodNode;
import org.codehaus.groovy.ast.expr.ConstantExpression;
import org.codehaus.groovy.ast.expr.Expression;
import org.codehaus.groovy.ast.expr.MapExpression;
import org.codehaus.groovy.ast.expr.MethodCallExpression;
import org.codehaus.groovy.ast.expr.TupleExpression;
import org.codehaus.groovy.classgen.GeneratorContext;
import org.codehaus.groovy.control.CompilePhase;
import org.codehaus.groovy.control.SourceUnit;
import org.codehaus.groovy.control.customizers.CompilationCustomizer;
import spindrift.script.words.ShotScript;

/** Renames the word {@code call}, which Groovy would take for the enclosing closure calling itself. */
final class CallWordRewriter extends CompilationCustomizer {
    CallWordRewriter() {
        super(CompilePhase.CONVERSION);
    }

    @Override
    public void call(SourceUnit source, GeneratorContext context, ClassNode type) {
        CodeVisitorSupport renamer = new CodeVisitorSupport() {
            @Override
            public void visitMethodCallExpression(MethodCallExpression call) {
                if (call.isImplicitThis() && "call".equals(call.getMethodAsString()) && isWord(call)) {
                    call.setMethod(new ConstantExpression(ShotScript.CALL_ALIAS));
                }
                super.visitMethodCallExpression(call);
            }
        };
        if (type.getMethods("call").isEmpty()) {
            type.getMethods().stream()
                    .map(MethodNode::getCode)
                    .filter(Objects::nonNull)
                    .forEach(code -> code.visit(renamer));
        }
    }

    /** A closure that does call itself has neither named arguments nor a lone constant text. */
    private static boolean isWord(MethodCallExpression call) {
        List<Expression> arguments =
                call.getArguments() instanceof TupleExpression all ? all.getExpressions() : List.of();
        return (arguments.size() == 2 && arguments.get(0) instanceof MapExpression)
                || (arguments.size() == 1
                        && arguments.get(0) instanceof ConstantExpression constant
                        && constant.getValue() instanceof String);
    }
}
