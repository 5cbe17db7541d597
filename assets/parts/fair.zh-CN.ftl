## Fair mode

