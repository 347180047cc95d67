package io.tandian.platform.redis;

/**
 * One run of a Lua script. Each script has a record of this type, whose components are its keys and arguments, and
 * {@link ScriptRunner} runs it.
 *
 * @param <R> what its reply means
 */
public interface Script<R> {

    ScriptCall call();

    R decode(ScriptReply reply);

    /** A script that is run only for its effect. */
    interface WithoutResult extends Script<ScriptReply> {
        @Override
        default ScriptReply decode(ScriptReply reply) {
            return reply;
        }
    }
}
