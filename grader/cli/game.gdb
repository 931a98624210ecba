# The command `again`, for `hoarding run --debug`: it runs the game as far as STOP, and comes out into the student's code.
set breakpoint pending on
set debuginfod enabled off
set confirm off
set pagination off

python
def leave_the_library():
    frame, inner = gdb.newest_frame(), None
    while frame:
        table = frame.find_sal().symtab
        if not gdb.solib_name(frame.pc()) and not (table and table.filename.startswith("/usr/")):
            break
        frame, inner = frame.older(), frame
    if frame and inner:
        inner.select()
        gdb.execute("finish", to_string=True)


def again():
    gdb.execute("set $typed = 0")
    gdb.execute("tbreak " + STOP, to_string=True)
    stop = gdb.breakpoints()[-1]
    stop.silent = True
    gdb.execute("run")
    if stop.is_valid():  # something else came first, such as the student's own breakpoint
        stop.delete()
    elif gdb.selected_thread():
        leave_the_library()
        gdb.execute("backtrace")
end

define again
  python again()
end
document again
Play the game again, as far as the move that goes wrong.
end
