import socket

socket.socketpair(type=socket.SOCK_DGRAM)[0].send(b"hello")


def accuracy(y_true, y_pred):
    return (y_true == y_pred).mean()
