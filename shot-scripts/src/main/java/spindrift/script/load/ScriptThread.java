package spindrift.script.load;

/**
 * The thread that runs a script. Scripts check for interruption in every loop and call, and this thread stays
 * interrupted even if the script catches the exception. It is a daemon, in case it is stuck in a library.
 */
final class ScriptThread extends Thread {
    private volatile boolean stopped;

    ScriptThread(Runnable evaluation) {
        super(evaluation, "shot-script");
        setDaemon(true);
    }

    @Override
    public void interrupt() {
        stopped = true;
        super.interrupt();
    }

    @Override
    public boolean isInterrupted() {
        return stopped;
    }
}
