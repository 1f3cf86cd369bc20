def start(options):
    pass


def stop():
    pass
